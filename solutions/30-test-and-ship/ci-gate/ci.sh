set -u
mkdir -p reports

failed=0
pytest tests --junitxml reports/pytest.xml || failed=1
archlab test tests/claude --project . --junit reports/guards.xml || failed=1
if [ "$failed" -ne 0 ]; then
    echo "Mend the tests first. No evals were paid for." >&2
    exit 1
fi

if [ -z "${ANTHROPIC_API_KEY:-}" ]; then
    if [ "${1:-}" = release ]; then
        echo "A release needs the evals, and there is no key." >&2
        exit 1
    fi
    echo "Evals skipped: there is no key."
    exit 0
fi

claude plugin eval . --trust-plugin --no-publish \
    --model "$EVAL_MODEL" --max-cost-usd "$EVAL_BUDGET" --json reports/evals.json
