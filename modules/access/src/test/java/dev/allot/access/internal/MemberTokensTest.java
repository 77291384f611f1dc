package dev.allot.access.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import dev.allot.access.Caller;
import dev.allot.kernel.config.Variables;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MemberTokensTest {
    private static final String ISSUER = "https://id.example.org/";

    private final AtomicInteger fetches = new AtomicInteger();
    private final ECKey key = key("first");
    private volatile String published = new JWKSet(key).toString();
    private HttpServer provider;
    private MemberTokens tokens;

    @BeforeEach
    void startProvider() throws IOException {
        provider = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        provider.createContext("/keys", exchange -> {
            fetches.incrementAndGet();
            byte[] body = published.getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        provider.start();
        tokens = new MemberTokens(
                ISSUER,
                List.of("allot", "shop"),
                "http://127.0.0.1:" + provider.getAddress().getPort() + "/keys");
    }

    @AfterEach
    void stopProvider() {
        provider.stop(0);
    }

    @Test
    void aValidTokenNamesItsMember() throws JOSEException {
        assertThat(tokens.member(signed(key, claims()))).contains(Caller.member("auth0|42"));
        assertThat(tokens.member(signed(key, claims().audience(List.of("other", "shop")))))
                .isPresent();
        assertThat(tokens.member(
                        signed(header(key).type(new JOSEObjectType("at+jwt")), new ECDSASigner(key), claims())))
                .isPresent();
        assertThat(fetches).hasValue(1);
    }

    @Test
    void aWrongOrMissingClaimIsRefused() throws JOSEException {
        for (JWTClaimsSet.Builder wrong : List.of(
                claims().issuer("https://id.example.org"),
                claims().issuer(null),
                claims().audience("other"),
                claims().audience((String) null),
                claims().expirationTime(inSeconds(-10)),
                claims().expirationTime(null),
                claims().expirationTime(null).serializeNullClaims(true),
                claims().notBeforeTime(inSeconds(60)),
                claims().subject(null),
                claims().subject(""),
                claims().subject("a\nb"))) {
            assertThat(tokens.member(signed(key, wrong)))
                    .as("%s", wrong.build())
                    .isEmpty();
        }
    }

    @Test
    void onlyTheIssuersSignatureCounts() throws JOSEException {
        MACSigner publicKeyAsSecret = new MACSigner(key.toECPublicKey().getEncoded());

        assertThat(List.of(
                        signed(key("first"), claims()),
                        new PlainJWT(claims().build()).serialize(),
                        signed(new JWSHeader.Builder(JWSAlgorithm.HS256).keyID("first"), publicKeyAsSecret, claims()),
                        signed(header(key).type(new JOSEObjectType("logout+jwt")), new ECDSASigner(key), claims()),
                        "ey",
                        "eyJhbGciOm51bGx9.e30.e30"))
                .allSatisfy(token -> assertThat(tokens.member(token)).isEmpty());
    }

    @Test
    void aRotatedKeyIsFetchedAndTheOldOneDropped() throws JOSEException {
        assertThat(tokens.member(signed(key, claims()))).isPresent();
        ECKey next = key("second");
        published = new JWKSet(next).toString();

        assertThat(tokens.member(signed(next, claims()))).isPresent();
        assertThat(tokens.member(signed(key, claims()))).isEmpty();
    }

    @Test
    void unknownKeysDoNotFloodTheProvider() throws JOSEException {
        String stranger = signed(key("unknown"), claims());
        for (int i = 0; i < 50; i++) {
            assertThat(tokens.member(stranger)).isEmpty();
        }

        assertThat(fetches).hasValueLessThanOrEqualTo(4);
        assertThat(tokens.member(signed(key, claims()))).isPresent();
    }

    @Test
    void withoutKeysATokenIsNotCalledInvalid() throws JOSEException {
        published = "<html>Maintenance</html>";
        String token = signed(key, claims());

        for (int i = 0; i < 4; i++) {
            assertThatThrownBy(() -> tokens.member(token)).hasMessageStartingWith("unavailable");
        }
    }

    @Test
    void knownKeysOutlastAnOutage() throws JOSEException {
        assertThat(tokens.member(signed(key, claims()))).isPresent();
        published = "<html>Maintenance</html>";

        assertThat(tokens.member(signed(key("unknown"), claims()))).isEmpty();
        assertThat(tokens.member(signed(key, claims()))).isPresent();
    }

    @Test
    void theSettingsAreAllOrNothing() {
        assertThat(MemberTokens.configured(variables(Map.of()))).isEmpty();
        assertThatThrownBy(() -> MemberTokens.configured(variables(Map.of("ALLOT_OIDC_ISSUER", ISSUER))))
                .hasMessageContaining("must be set together");
        assertThatThrownBy(() -> new MemberTokens(ISSUER, List.of("allot"), "keys.json"))
                .hasMessageContaining("ALLOT_OIDC_JWKS_URL");
    }

    private static Variables variables(Map<String, String> set) {
        return new Variables() {
            @Override
            public Optional<String> text(String name) {
                return Optional.ofNullable(set.get(name));
            }
        };
    }

    private static ECKey key(String id) {
        try {
            return new ECKeyGenerator(Curve.P_256).keyID(id).generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    private static JWTClaimsSet.Builder claims() {
        return new JWTClaimsSet.Builder()
                .issuer(ISSUER)
                .audience("allot")
                .subject("auth0|42")
                .expirationTime(inSeconds(300));
    }

    private static Date inSeconds(int seconds) {
        return Date.from(Instant.now().plusSeconds(seconds));
    }

    private static JWSHeader.Builder header(ECKey key) {
        return new JWSHeader.Builder(JWSAlgorithm.ES256).keyID(key.getKeyID());
    }

    private static String signed(ECKey key, JWTClaimsSet.Builder claims) throws JOSEException {
        return signed(header(key), new ECDSASigner(key), claims);
    }

    private static String signed(JWSHeader.Builder header, JWSSigner signer, JWTClaimsSet.Builder claims)
            throws JOSEException {
        SignedJWT token = new SignedJWT(header.build(), claims.build());
        token.sign(signer);
        return token.serialize();
    }
}
