#!/bin/sh
# Makes an API key and a self-signed certificate. Whatever exists already is kept, and checked.
set -eu

host=${1:?"Usage: $0 HOST [FOLDER], where HOST is the name or address that tablets will use"}
folder=${2:-$(dirname "$0")/secrets}

case $host in
  *:*) name=IP:$host check=-checkip ;;
  *[!0-9.]*) name=DNS:$host check=-checkhost ;;
  *) name=IP:$host check=-checkip ;;
esac

# The outer folder keeps out the host's other users. Containers mount the inner ones and run
# as users of their own, so what is inside must be readable by all.
(umask 077 && mkdir -p "$folder")
cd "$folder"
chmod 700 .
mkdir -p keys tls

if [ ! -s keys/api_keys ]; then
  openssl rand -hex 32 > keys/api_keys
fi
if [ ! -e tls/tls.key ] && [ ! -e tls/tls.crt ]; then
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 825 \
    -subj /CN=studfloor -addext "subjectAltName=$name" \
    -addext basicConstraints=critical,CA:FALSE -addext extendedKeyUsage=serverAuth \
    -keyout tls/tls.key -out tls/tls.crt
fi
chmod -R a+rX keys tls

# Tablets may trust the certificate that is there, so only its owner replaces it.
refuse() {
  echo "The certificate in $PWD/tls $1." >&2
  echo "Replace tls.crt and tls.key, or delete both to have new ones made. Then run this again." >&2
  exit 1
}
certificate() { openssl x509 -in tls/tls.crt -noout "$@"; }

certificate || refuse "is missing or cannot be read"
[ "$(certificate -pubkey)" = "$(openssl pkey -in tls/tls.key -passin pass: -pubout)" ] ||
  refuse "does not go with tls.key"
certificate "$check" "$host" | grep -q "does match" || refuse "is not for $host"
certificate -checkend 0 > /dev/null || refuse "has expired"

echo "API keys:    $PWD/keys/api_keys"
echo "Certificate: $PWD/tls/tls.crt"
