package dev.skep.integration.hadoop;

import static dev.skep.integration.support.Loopback.HOST;
import static dev.skep.integration.support.Loopback.freePort;

import dev.skep.integration.support.Child;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** SeaweedFS, serving one bucket by S3's protocol to those who have its keys. */
public final class S3Server implements StorageServer {
  public static final String SECRET_KEY = "test/Secret+Key0123456789";

  /** Keeps a child process's AWS SDK from asking EC2's metadata service for anything. */
  public static final Map<String, String> VARIABLES = Map.of("AWS_EC2_METADATA_DISABLED", "true");

  private static final String ACCESS_KEY = "TESTACCESSKEY";
  private static final String BUCKET = "lake";

  static {
    System.setProperty("aws.disableEc2Metadata", "true");
  }

  private final int port = freePort();
  private final int filerPort = freePort();
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Child process;

  public S3Server(Path folder) throws IOException {
    Path identities =
        Files.writeString(
            Files.createDirectories(folder).resolve("identities.json"),
            """
            {"identities": [{"name": "test", "actions": ["Admin", "Read", "List", "Write"],
              "credentials": [{"accessKey": "%s", "secretKey": "%s"}]}]}
            """
                .formatted(ACCESS_KEY, SECRET_KEY));
    List<String> command =
        new ArrayList<>(
            List.of(
                "weed",
                "server",
                "-ip=" + HOST,
                "-ip.bind=" + HOST,
                "-dir=" + folder,
                "-master.telemetry=false",
                "-master.volumeSizeLimitMB=256",
                "-volume.max=40",
                "-filer.port=" + filerPort,
                "-s3",
                "-s3.port.iceberg=0",
                "-s3.port=" + port,
                "-s3.config=" + identities));
    for (String option :
        List.of(
            "master.port",
            "master.port.grpc",
            "volume.port",
            "volume.port.grpc",
            "filer.port.grpc",
            "s3.port.grpc")) {
      command.add("-" + option + "=" + freePort());
    }
    process = Child.start(new ProcessBuilder(command).directory(folder.toFile())).awaitPort(port);
    send(request("/").POST(BodyPublishers.noBody()));
  }

  /** The settings of a client that knows this endpoint and these keys, and looks nowhere else. */
  public static Map<String, String> settings(int port) {
    return Map.of(
        "fs.s3a.endpoint", "http://" + HOST + ":" + port,
        "fs.s3a.endpoint.region", "us-east-1",
        "fs.s3a.path.style.access", "true",
        "fs.s3a.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
        "fs.s3a.access.key", ACCESS_KEY,
        "fs.s3a.secret.key", SECRET_KEY,
        // As many as Amazon's S3 gives.
        "fs.s3a.paging.maximum", "1000");
  }

  @Override
  public Map<String, String> settings() {
    return settings(port);
  }

  @Override
  public String address() {
    return "s3a://" + BUCKET;
  }

  @Override
  public String read(String path) throws IOException {
    return send(request(path).GET());
  }

  @Override
  public void write(String path, String text) throws IOException {
    send(request(path).PUT(BodyPublishers.ofString(text)));
  }

  /** A request to SeaweedFS's own interface. */
  private HttpRequest.Builder request(String path) throws IOException {
    try {
      return HttpRequest.newBuilder(
          new URI("http", null, HOST, filerPort, "/buckets/" + BUCKET + path, null, null));
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  private String send(HttpRequest.Builder request) throws IOException {
    try {
      HttpResponse<String> response = http.send(request.build(), BodyHandlers.ofString());
      if (response.statusCode() >= 300) {
        throw new IOException(response + ": " + response.body());
      }
      return response.body();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  @Override
  public void close() {
    http.close();
    process.close();
  }
}
