# What the tests' scripted agents have in common. They reach the gateway with nothing but bash.
send() {
  local address=${OPENAI_BASE_URL#http://}
  address=${address%/v1}
  exec 3<> "/dev/tcp/${address/://}"
  printf '%s HTTP/1.1\r\nHost: gateway\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s' \
    "$1" "${#2}" "$2" >&3
  cat <&3
}
chat() {
  send 'POST /v1/chat/completions' \
    "{\"messages\": [{\"role\": \"user\", \"content\": \"hello\"}]${1:+, $1}}"
}
