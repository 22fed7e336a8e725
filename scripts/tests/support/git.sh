# Sourced by the tests that use Git: keeps out the user's settings, and the repository of a hook
# that runs the tests.
if ! command -v git >/dev/null; then
    echo "skipped without git: $0"
    exit 0
fi
# shellcheck disable=SC2046 # One name a word.
unset $(git rev-parse --local-env-vars)
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
export GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test
