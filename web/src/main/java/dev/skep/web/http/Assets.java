package dev.skep.web.http;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import com.google.common.io.Resources;
import java.net.URL;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of the page, and of the two libraries that it loads. */
final class Assets {
  private static final String PAGE = "/dev/skep/web/page/";
  private static final String WEBJARS = "/META-INF/resources/webjars/";
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "codemirror/", WEBJARS + "codemirror/5.65.21/",
          "chart.js/", WEBJARS + "chart.js/4.5.1/");

  /** No step starts with a dot, so no path leaves its folder. */
  private static final Pattern PATH =
      Pattern.compile(
          "/(?<library>codemirror/|chart\\.js/)?(?<file>(?:[a-z][a-z.-]*/){0,3}[a-z][a-z.-]*\\.(?<type>html|css|js|svg))");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private Assets() {}

  static Response find(String path) {
    Matcher parts = PATH.matcher(path.equals("/") ? "/index.html" : path);
    if (parts.matches()) {
      String library = parts.group("library");
      String folder = library == null ? PAGE : LIBRARIES.get(library);
      URL file = Assets.class.getResource(folder + parts.group("file"));
      if (file != null) {
        String type = TYPES.get(parts.group("type")) + "; charset=utf-8";
        return Response.of(type, out -> Resources.copy(file, out));
      }
    }
    throw new Refusal(HTTP_NOT_FOUND, "There is no such page");
  }
}
