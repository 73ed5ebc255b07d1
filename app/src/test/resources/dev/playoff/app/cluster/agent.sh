# Writes its entry bit by bit, so that a build that was cut short and still graded would show.
entry=${PWD##*/}
run=$(< /proc/sys/kernel/random/uuid)
address=${OPENAI_BASE_URL#http://}
address=${address%/v1}
ask() {
  local body="{\"messages\": [{\"role\": \"user\", \"content\": \"$entry $run $1\"}]}"
  exec 3<> "/dev/tcp/${address/://}"
  printf 'POST /v1/chat/completions HTTP/1.1\r\nHost: gateway\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s' \
    "${#body}" "$body" >&3
  [[ $(cat <&3) == 'HTTP/1.1 200'* ]] || exit 1
}
ask first
echo "$run" >> runs.txt
ask second
case $entry in
  *_sound) echo '<h1>Hello</h1>' > index.html ;;
  *_broken) echo '<script>function (</script>' > index.html ;;
esac
ask last
echo 'var PLAYER_SPEED = 240;' >> settings.js
