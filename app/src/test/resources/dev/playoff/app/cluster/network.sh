# Gives a machine a network namespace, with a cable to the hub. Arguments: its name and address.
ip netns add "$1"
ip link add "$1" type veth peer name eth0 netns "$1"
ip link set "$1" master hub up
nsenter --net="/run/netns/$1" sh -ec "ip link set lo up; ip address add $2/24 dev eth0; ip link set eth0 up"
