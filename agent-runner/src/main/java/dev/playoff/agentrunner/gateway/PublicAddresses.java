package dev.playoff.agentrunner.gateway;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The internet's web servers: not this host, not its networks, and not the model server. */
final class PublicAddresses implements InternetProxy.Policy {
  private static final Set<Integer> PORTS = Set.of(80, 443);
  private static final IpSubnetFilterRule GLOBAL_IPV6 = range("2000::/3");

  // The special-purpose ranges, and the IPv6 tunnels that can wrap one of them.
  private static final List<IpSubnetFilterRule> SPECIAL =
      Stream.of(
              """
              0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12
              192.0.0.0/24 192.168.0.0/16 198.18.0.0/15 224.0.0.0/3 2001::/32 2002::/16
              """
                  .split("\\s+"))
          .map(PublicAddresses::range)
          .toList();

  private final List<InetAddress> modelServer;

  PublicAddresses(List<InetAddress> modelServer) {
    this.modelServer = modelServer;
  }

  @Override
  public boolean allows(InetSocketAddress target) throws IOException {
    InetAddress address = target.getAddress();
    return PORTS.contains(target.getPort())
        && (!(address instanceof Inet6Address) || GLOBAL_IPV6.matches(target))
        && SPECIAL.stream().noneMatch(range -> range.matches(target))
        && !modelServer.contains(address)
        && NetworkInterface.networkInterfaces()
            .flatMap(device -> device.getInterfaceAddresses().stream())
            .map(own -> range(own.getAddress(), own.getNetworkPrefixLength()))
            .noneMatch(network -> network.matches(target));
  }

  private static IpSubnetFilterRule range(String cidr) {
    String[] parts = cidr.split("/");
    return new IpSubnetFilterRule(parts[0], Integer.parseInt(parts[1]), IpFilterRuleType.REJECT);
  }

  private static IpSubnetFilterRule range(InetAddress address, int bits) {
    return new IpSubnetFilterRule(address, bits, IpFilterRuleType.REJECT);
  }
}
