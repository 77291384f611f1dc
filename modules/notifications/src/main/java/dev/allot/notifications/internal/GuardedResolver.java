package dev.allot.notifications.internal;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import org.apache.hc.client5.http.DnsResolver;

/** The HTTP client connects only to what this returns, so a name cannot change its address after the check. */
record GuardedResolver(TargetGuard guard, DnsResolver names) implements DnsResolver {
    /** The host has addresses, and none of them is permitted. */
    static final class Refused extends UnknownHostException {
        private static final long serialVersionUID = 1L;
    }

    @Override
    public InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] permitted = Arrays.stream(names.resolve(host))
                .filter(address -> guard.permits(host, address))
                .toArray(InetAddress[]::new);
        if (permitted.length == 0) {
            throw new Refused();
        }
        return permitted;
    }

    @Override
    public String resolveCanonicalHostname(String host) {
        return host;
    }
}
