package dev.allot.notifications.internal;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A block of IP addresses. Nothing here asks a name server. */
record Network(byte[] base, int bits) {
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern IPV4 = Pattern.compile("(" + OCTET + "\\.){3}" + OCTET);
    private static final Pattern IPV6 = Pattern.compile("\\[?([0-9a-fA-F]*:[0-9a-fA-F:.]*)]?");

    /** One address, or a block in CIDR notation. */
    static Optional<Network> parse(String text) {
        String[] parts = text.split("/", 2);
        if (parts.length == 2 && !parts[1].matches("\\d{1,3}")) {
            return Optional.empty();
        }
        return literal(parts[0])
                .map(InetAddress::getAddress)
                .map(base -> new Network(base, parts.length == 2 ? Integer.parseInt(parts[1]) : base.length * 8))
                .filter(network -> network.bits <= network.base.length * 8);
    }

    /** The address that the text spells out in the usual way, or nothing if it may be a name. */
    static Optional<InetAddress> literal(String text) {
        Matcher ipv6 = IPV6.matcher(text);
        try {
            if (ipv6.matches()) {
                // In brackets, a malformed address fails and is not taken for a name.
                return Optional.of(InetAddress.getByName("[" + ipv6.group(1) + "]"));
            }
            return IPV4.matcher(text).matches() ? Optional.of(InetAddress.getByName(text)) : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }

    boolean contains(byte[] address) {
        if (address.length != base.length) {
            return false;
        }
        for (int bit = 0; bit < bits; bit++) {
            if (((address[bit / 8] ^ base[bit / 8]) & (0x80 >> (bit % 8))) != 0) {
                return false;
            }
        }
        return true;
    }
}
