set -e
new=$(python tokens.py issue)
others=$(sed '/^SHOP_COURIER_TOKEN=/d' .env)
printf '%s\nSHOP_COURIER_TOKEN=%s\n' "$others" "$new" > .env

leaked=$(git log --all -p | grep -oE 'made-up-[0-9a-f]{8}' | sort -u)
python tokens.py revoke $leaked
