package dev.allot.notifications.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only text: nothing here resolves a name or opens a socket. */
class NetworkTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "localhost",
                "10.1",
                "167772161",
                "010.0.0.1",
                "0xa.0.0.1",
                "0b00001010.0.0.1",
                "[10.0.0.1]",
                "10.*",
                "10.0.0.*",
                "10.0.0._",
                "10.0.0.1-9",
                "10.0.0.0 /8",
                "10.0.0.0/255.0.0.0",
                "/8",
                "fd00::*",
                "fd00::1-9",
                "fd00::1%1",
                "fd000000000000000000000000000001",
                "::ffff:10.1",
                "::ffff:0xa.0.0.1",
                "::ffff:10.0.0.*"
            })
    void readsNoOddSpelling(String text) {
        assertThat(Network.parse(text)).isEmpty();
        assertThat(Network.literal(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "10.1.2.3/16, 10.1.200.1, true",
        "10.1.0.0, 10.1.0.1, false",
        "::ffff:10.0.0.1, 10.0.0.1, true",
        "::ffff:010.0.0.1, 10.0.0.1, true",
        "[FD00::]/8, fd12::1, true",
        "::/0, 10.0.0.1, false",
        "0.0.0.0/0, ::1, false"
    })
    void holdsWhatItsTextSays(String block, String address, boolean held) {
        byte[] bytes = Network.literal(address).orElseThrow().getAddress();

        assertThat(Network.parse(block).orElseThrow().contains(bytes)).isEqualTo(held);
    }
}
