path=$(python "$CLAUDE_PROJECT_DIR/tools/edited_path.py")
python "$CLAUDE_PROJECT_DIR/tools/tidy.py" "$path"
