package dev.allot.web.routing;

/** A feature's routes. Each implementation is an application-scoped bean. */
public interface Routes {
    void declare(RouteTable table);
}
