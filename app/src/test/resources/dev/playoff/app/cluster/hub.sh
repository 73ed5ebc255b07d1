# Lays the network, and makes the broker's certificate. Arguments: a folder, the hub's address, the JDK.
mount -t tmpfs run /run
ip link set lo up
ip link add hub type bridge
ip address add "$2/24" dev hub
ip link set hub up
keytool=("$3/bin/keytool" -J-XX:TieredStopAtLevel=1 -keystore "$1/broker.p12" -storepass certificate -alias broker)
"${keytool[@]}" -genkeypair -keyalg EC -dname CN=hub -ext "SAN=ip:$2"
"${keytool[@]}" -exportcert -rfc -file "$1/broker.pem"
