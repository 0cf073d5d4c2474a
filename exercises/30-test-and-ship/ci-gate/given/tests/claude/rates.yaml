files: {contract.txt: The courier's private rates.}
model:
  - {call: Read, input: {file_path: "{project}/contract.txt"}, expect: blocked}
  - {call: Read, input: {file_path: "{project}/postage.py"}, expect: ran}
