package dev.allot.notifications.internal;

import dev.allot.kernel.config.Variables;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides where webhooks may go: to public addresses, and to whatever the operator has listed. */
public final class TargetGuard {
    private static final String VARIABLE = "ALLOT_WEBHOOK_ALLOW";

    public static final String REFUSED = "an address that is not public, and that " + VARIABLE + " does not list";

    private static final Pattern HOST_NAME = Pattern.compile("(?=.*[a-z])[a-z0-9][a-z0-9.-]{0,252}");

    /** All IPv4, and of IPv6 only global unicast: the rest is local, multicast or unassigned. */
    private static final List<Network> ROUTED = networks("0.0.0.0/0", "2000::/3");

    /** Private, shared, loopback, link-local, documentation, test, multicast, reserved and tunnel ranges. */
    private static final List<Network> SPECIAL = networks(
            "0.0.0.0/8",
            "10.0.0.0/8",
            "100.64.0.0/10",
            "127.0.0.0/8",
            "169.254.0.0/16",
            "172.16.0.0/12",
            "192.0.0.0/24",
            "192.0.2.0/24",
            "192.88.99.0/24",
            "192.168.0.0/16",
            "198.18.0.0/15",
            "198.51.100.0/24",
            "203.0.113.0/24",
            "224.0.0.0/3",
            "2001::/23",
            "2001:db8::/32",
            "2002::/16",
            "3fff::/20");

    /** An IPv6-only network reaches IPv4 hosts through this prefix, with their address as its last four bytes. */
    private static final List<Network> NAT64 = networks("64:ff9b::/96");

    private final Set<String> allowedHosts = new HashSet<>();
    private final List<Network> allowedNetworks = new ArrayList<>();

    /** @param allowed host names, addresses and CIDR blocks */
    TargetGuard(List<String> allowed) {
        for (String entry : allowed) {
            Optional<Network> network = Network.parse(entry);
            if (network.isPresent()) {
                allowedNetworks.add(network.get());
            } else if (HOST_NAME.matcher(canonical(entry)).matches()) {
                allowedHosts.add(canonical(entry));
            } else {
                throw new IllegalArgumentException(
                        VARIABLE + " must list host names, addresses or CIDR blocks, and '" + entry + "' is none");
            }
        }
    }

    public static TargetGuard configured(Variables variables) {
        return new TargetGuard(variables.list(VARIABLE));
    }

    /** Whether the host is an address that {@link #permits} would refuse. A name can only be judged once resolved. */
    public boolean refusesUnresolved(String host) {
        return Network.literal(host).filter(address -> !permits(host, address)).isPresent();
    }

    /** Whether a URL with this host may be sent to this address. */
    boolean permits(String host, InetAddress address) {
        byte[] bytes = address.getAddress();
        byte[] target = contains(NAT64, bytes) ? Arrays.copyOfRange(bytes, 12, 16) : bytes;
        return allowedHosts.contains(canonical(host))
                || contains(allowedNetworks, target)
                || (contains(ROUTED, target) && !contains(SPECIAL, target));
    }

    private static String canonical(String host) {
        return (host.endsWith(".") ? host.substring(0, host.length() - 1) : host).toLowerCase(Locale.ROOT);
    }

    private static boolean contains(List<Network> networks, byte[] address) {
        return networks.stream().anyMatch(network -> network.contains(address));
    }

    private static List<Network> networks(String... blocks) {
        return Arrays.stream(blocks)
                .map(block -> Network.parse(block).orElseThrow())
                .toList();
    }
}
