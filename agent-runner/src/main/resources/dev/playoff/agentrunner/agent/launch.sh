# Process 1 of an agent's sandbox. Arguments: PORT:SOCKET pairs, "--", and the agent's command.
while [ "$1" != -- ]; do
  port=${1%%:*}
  socat -b 262144 "TCP-LISTEN:$port,bind=127.0.0.1,fork,reuseaddr,nodelay" \
    "UNIX-CONNECT:${1#*:}" 2> /dev/null &
  until (: > "/dev/tcp/127.0.0.1/$port") 2> /dev/null; do
    kill -0 $! || exit 1
    sleep 0.005
  done
  shift
done
shift
# If the host runs out of memory, the agent dies before the model server does.
echo 1000 > /proc/self/oom_score_adj
"$@"
exit
