package dev.skep.web.http;

import java.io.IOException;

/** Answers the requests for one method and path. */
public interface Route {
  Response answer(Request request) throws IOException;
}
