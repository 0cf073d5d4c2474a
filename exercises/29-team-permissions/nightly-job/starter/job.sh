#!/bin/bash
claude -p "Compare the delivery notes with our orders, and write reports/nightly.md." --permission-mode acceptEdits
