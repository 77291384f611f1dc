package dev.allot.web.key;

import dev.allot.access.ApiKey;
import dev.allot.access.ApiKeys;
import dev.allot.access.CreateKey;
import dev.allot.access.RevokeKey;
import dev.allot.access.Role;
import dev.allot.kernel.Problem;
import dev.allot.web.routing.Call;
import dev.allot.web.routing.RouteTable;
import dev.allot.web.routing.Routes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Objects;

/** {@code /v1/api-keys} and {@code /v1/me}. */
@ApplicationScoped
public class KeyRoutes implements Routes {
    @Inject
    ApiKeys keys;

    record Me(String name, String role) {}

    @Override
    public void declare(RouteTable table) {
        table.post("/v1/api-keys", Role.ADMIN).command(KeyRoutes::create);
        table.get("/v1/api-keys", Role.ADMIN).page(ApiKey.class, (call, page) -> keys.list(page));
        table.delete("/v1/api-keys/{id}", Role.ADMIN).command(call -> new RevokeKey(call.name("id")));
        table.get("/v1/me", Role.READ)
                .unqueued()
                .orMember(call -> true)
                .read(call -> new Me(
                        call.caller().name(), Objects.toString(call.caller().role(), "member")));
    }

    private static CreateKey create(Call call) {
        String name = call.body().text("name");
        Role role = call.body().choiceOrNull("role", Role.class);
        if (role == null) {
            throw Problem.invalid("role", "is required").exception();
        }
        return new CreateKey(name, role);
    }
}
