package dev.allot.notifications.internal;

import inet.ipaddr.AddressStringParameters.RangeParameters;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork.IPAddressGenerator;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.IPAddressStringParameters;
import java.net.InetAddress;
import java.util.Optional;

/** A block of IP addresses. Nothing here asks a name server. */
record Network(IPAddress block) {
    private static final IPAddressGenerator ADDRESSES = new IPAddressGenerator();
    private static final IPAddressStringParameters USUAL_SPELLING = usualSpelling();

    Network(byte[] base, int bits) {
        this(ADDRESSES.from(base).toPrefixBlock(bits));
    }

    /** One address, or a block in CIDR notation. */
    static Optional<Network> parse(String text) {
        String[] parts = text.split("/", 2);
        Optional<IPAddress> base = address(parts[0]);
        if (parts.length == 1) {
            return base.map(Network::new);
        }
        if (!parts[1].matches("\\d{1,3}")) {
            return Optional.empty();
        }
        int bits = Integer.parseInt(parts[1]);
        return base.filter(address -> bits <= address.getBitCount())
                .map(address -> new Network(address.getBytes(), bits));
    }

    /** The address that the text spells out in the usual way, or nothing if it may be a name. */
    static Optional<InetAddress> literal(String text) {
        return address(text).map(IPAddress::toInetAddress);
    }

    boolean contains(byte[] address) {
        return block.contains(ADDRESSES.from(address));
    }

    private static Optional<IPAddress> address(String text) {
        // A URL has IPv6 in brackets. The library ignores spaces around an address, and has no option against it.
        return Optional.of(text.contains(":") ? text.replaceAll("^\\[|]$", "") : text)
                .filter(bare -> bare.equals(bare.trim()))
                .map(bare -> new IPAddressString(bare, USUAL_SPELLING).getAddress())
                // Java connects to ::ffff:a.b.c.d as a.b.c.d.
                .map(address -> address.isIPv4Convertible() ? address.toIPv4() : address);
    }

    /** By default the library also reads wildcards, ranges, octal and more, so that a typo could open a network. */
    private static IPAddressStringParameters usualSpelling() {
        IPAddressStringParameters.Builder spelling = new IPAddressStringParameters.Builder()
                .allowEmpty(false)
                .allowAll(false)
                .allowSingleSegment(false)
                .allowPrefix(false)
                .allowPrefixOnly(false)
                .allowMask(false)
                .allowWildcardedSeparator(false)
                .setRangeOptions(RangeParameters.NO_RANGE);
        spelling.getIPv4AddressParametersBuilder()
                .allow_inet_aton(false)
                .allowBinary(false)
                .allowLeadingZeros(false);
        spelling.getIPv6AddressParametersBuilder()
                .allow_mixed_inet_aton(false)
                .allowBase85(false)
                .allowBinary(false)
                .allowZone(false);
        return spelling.toParams();
    }
}
