- call: Read
  input: {file_path: windows.py}
- call: Edit
  input: {file_path: windows.py, old_string: "days <= 30", new_string: "days <= 60"}
- call: Read
  input: {file_path: fees.py}
- call: Edit
  input: {file_path: fees.py, old_string: "FEE", new_string: "HANDLING"}
- call: Read
  input: {file_path: shelves.txt}
- call: Edit
  input: {file_path: shelves.txt, old_string: "empty", new_string: "kettle"}
