package dev.allot.web.http;

/** A feature's routes. Each implementation is an application-scoped bean. */
public interface Routes {
    void declare(RouteTable table);
}
