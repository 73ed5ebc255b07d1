# Leaves a machine's disk with no free byte for a while. Arguments: the disk, and the seconds.
until mount -o "remount,size=$(($(df --output=used "$1" | tail -n 1) + 1024))k" "$1"; do :; done
head -c 64M /dev/zero > "$1/filler" || true
sleep "$2"
rm "$1/filler"
mount -o remount,size=4g "$1"
