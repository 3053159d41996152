# Source this for all of the project's tools, which it installs if they are missing.

source "$(dirname "${BASH_SOURCE[0]}")/environment.sh"
install_parts $(sed -n 's/^ *# part: \([a-z]*\).*/\1/p' "$root/environment.yml")
