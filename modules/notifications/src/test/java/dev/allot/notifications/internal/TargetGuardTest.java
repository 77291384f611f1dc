package dev.allot.notifications.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The guard as a function: nothing here resolves a name or opens a socket. */
class TargetGuardTest {
    private static final TargetGuard NOTHING_LISTED = new TargetGuard(List.of());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.0.0.1",
                "10.255.255.255",
                "100.64.0.1",
                "127.0.0.1",
                "127.8.9.10",
                "169.254.0.1",
                "172.16.0.0",
                "172.31.255.255",
                "192.0.0.8",
                "192.168.1.1",
                "198.19.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "::10.0.0.1",
                "::ffff:10.0.0.1",
                "64:ff9b::10.0.0.1",
                "64:ff9b:1::1",
                "2001::1",
                "2002:a00:1::",
                "fc00::1",
                "fdff::1",
                "fe80::1",
                "fec0::1",
                "ff02::1"
            })
    void refusesWhatIsNotPublic(String address) {
        assertThat(NOTHING_LISTED.permits("hooks.example", address(address))).isFalse();
        assertThat(NOTHING_LISTED.refusesUnresolved(address)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "100.63.255.255",
                "100.128.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "192.169.0.0",
                "223.255.255.255",
                "2001:200::",
                "2a00::1",
                "64:ff9b::11.0.0.0"
            })
    void permitsTheAddressesNextToThose(String address) {
        assertThat(NOTHING_LISTED.permits("hooks.example", address(address))).isTrue();
    }

    @Test
    void permitsWhatTheOperatorListsAndNothingBesideIt() {
        TargetGuard guard = new TargetGuard(List.of("10.1.0.0/20", "192.168.1.5", "fd00::/8", "Orders.Internal"));

        assertThat(guard.permits("a", address("10.1.15.255"))).isTrue();
        assertThat(guard.permits("a", address("10.1.16.0"))).isFalse();
        assertThat(guard.permits("a", address("192.168.1.5"))).isTrue();
        assertThat(guard.permits("a", address("192.168.1.6"))).isFalse();
        assertThat(guard.refusesUnresolved("[fd12::1]")).isFalse();
        assertThat(guard.refusesUnresolved("[fc12::1]")).isTrue();
        assertThat(guard.permits("orders.internal.", address("172.16.0.1"))).isTrue();
        assertThat(guard.permits("x.orders.internal", address("172.16.0.1"))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"10.0.0.0/33", "10.0.0.0/", "10.0.0.256", "10.0.0", "::/129", "*", "http://a", "a:80"})
    void namesAnEntryThatItCannotRead(String entry) {
        assertThatThrownBy(() -> new TargetGuard(List.of(entry))).hasMessageContainingAll("ALLOT_WEBHOOK_ALLOW", entry);
    }

    @Test
    void handsTheClientOnlyThePermittedAddressesOfAName() throws Exception {
        InMemoryDnsResolver names = new InMemoryDnsResolver();
        names.add("mixed.example", address("10.0.0.1"), address("11.0.0.0"));
        names.add("inside.example", address("10.0.0.1"), address("::1"));
        GuardedResolver resolver = new GuardedResolver(NOTHING_LISTED, names);

        assertThat(resolver.resolve("mixed.example")).containsExactly(address("11.0.0.0"));
        assertThatThrownBy(() -> resolver.resolve("inside.example")).isInstanceOf(GuardedResolver.Refused.class);
    }

    @Property(seed = "1")
    void aBlockHoldsTheAddressesThatShareItsLeadingBits(
            @ForAll int base, @ForAll @IntRange(max = 32) int bits, @ForAll @IntRange(max = 31) int flipped) {
        byte[] first = ByteBuffer.allocate(4).putInt(base).array();
        byte[] other = ByteBuffer.allocate(4).putInt(base ^ (1 << flipped)).array();
        boolean shared =
                new BigInteger(1, first).shiftRight(32 - bits).equals(new BigInteger(1, other).shiftRight(32 - bits));

        assertThat(new Network(first, bits).contains(other)).isEqualTo(shared);
    }

    private static InetAddress address(String literal) {
        return Network.literal(literal).orElseThrow();
    }
}
