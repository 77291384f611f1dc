package dev.allot.it.probe;

import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Lets a test call {@link Checkout}. */
@WebServlet("/probe/checkout")
public class CheckoutServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;

    @Inject
    Checkout checkout;

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        boolean keep = Boolean.parseBoolean(request.getParameter("keep"));
        response.getWriter().print(checkout.order(request.getParameter("wallet"), keep));
    }
}
