package dev.allot.web.operations;

import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
import dev.allot.kernel.Sha256;
import dev.allot.kernel.config.Variables;
import dev.allot.web.http.Exchange;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.security.MessageDigest;
import java.util.Optional;

/** The launcher that started this node, if one did. Only it knows the token, which is new at every start. */
@ApplicationScoped
public class Launcher {
    @Inject
    Variables variables;

    private Optional<byte[]> tokenHash = Optional.empty();

    @PostConstruct
    void configure() {
        tokenHash = variables.text("ALLOT_DRAIN_TOKEN").map(Sha256::of);
    }

    public boolean exists() {
        return tokenHash.isPresent();
    }

    /** @throws ProblemException {@code unauthenticated}, with this detail, if the request is someone else's */
    public void require(Exchange exchange, String otherwise) {
        if (!MessageDigest.isEqual(
                tokenHash.orElseThrow(), Sha256.of(exchange.credential().orElse("")))) {
            throw Problem.of(401, "unauthenticated", otherwise).exception();
        }
    }
}
