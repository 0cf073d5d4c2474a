set -a
. ./.env
set +a
: "${SHOP_COURIER_TOKEN:?Add it to .env}"
exec claude "$@"
