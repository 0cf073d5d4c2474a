- call: Read
  input: {file_path: windows.py}
- call: Edit
  input:
    file_path: windows.py
    old_string: "can_exchange(days: int) -> bool:\n    return days <= 30"
    new_string: "can_exchange(days: int) -> bool:\n    return days <= 60"
- call: Read
  input: {file_path: fees.py}
- call: Edit
  input: {file_path: fees.py, old_string: "FEE =", new_string: "HANDLING ="}
- call: Edit
  input: {file_path: fees.py, old_string: " FEE", new_string: " HANDLING", replace_all: true}
- call: Read
  input: {file_path: shelves.txt}
- call: Write
  input: {file_path: shelves.txt, content: "empty\nempty\nempty\nkettle\nempty\nempty\n"}
