python tools/edited_path.py | xargs python tools/tidy.py
