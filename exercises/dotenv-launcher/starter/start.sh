. ./.env
exec claude "$@"
