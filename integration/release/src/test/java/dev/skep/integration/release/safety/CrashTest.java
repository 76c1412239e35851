package dev.skep.integration.release.safety;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.Method;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.BreakpointRequest;
import dev.skep.integration.support.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A crash at every step of every kind of statement. A debugger stops the writing process before
 * each change to a file or to the catalog, and copies the warehouse: that is what the process would
 * leave if it died there. Then a new session is given each copy.
 */
class CrashTest {
  private static final Map<String, List<String>> STEPS =
      Map.of(
          "java.nio.file.Files",
          List.of("newOutputStream", "createDirectory", "move", "delete", "deleteIfExists"),
          "sun.nio.ch.FileChannelImpl",
          List.of("force"),
          "org.sqlite.core.NativeDB",
          List.of("_exec"));

  private static Scene scene;
  private static Writer writer;
  private static VirtualMachine machine;

  @BeforeAll
  static void startWriter(@TempDir Path folder)
      throws IOException, IllegalConnectorArgumentsException {
    scene = new Scene(folder);
    ListeningConnector connector =
        Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(candidate -> candidate.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> socket = connector.defaultArguments();
    socket.get("localAddress").setValue(Loopback.HOST);
    String agent =
        "-agentlib:jdwp=transport=dt_socket,suspend=n,address=" + connector.startListening(socket);
    writer = new Writer(scene, List.of(), List.of(agent));
    machine = connector.accept(socket);
    connector.stopListening(socket);

    // This loads the classes that are to have breakpoints.
    writer.start(Write.INSERT);
    writer.awaitDone();
    writer.closeSession();
    STEPS.forEach(
        (type, names) -> {
          for (String name : names) {
            Method method = machine.classesByName(type).getFirst().methodsByName(name).getFirst();
            machine.eventRequestManager().createBreakpointRequest(method.location());
          }
        });
  }

  @AfterAll
  static void stopWriter() {
    machine.dispose();
    writer.close();
  }

  @ParameterizedTest
  @EnumSource
  void nextSessionFindsTheOldStateOrTheNew(Write write) throws IOException, InterruptedException {
    State after = scene.after(write);
    List<State> found = new ArrayList<>();
    for (Snapshot remains : stepsOf(write)) {
      remains.restore();
      found.add(scene.look());
      found.getLast().assertIsOneOf("After a crash at step " + found.size(), scene.before(), after);
    }

    System.out.println(write + ": " + found.size() + " crashes");
    int commit = found.indexOf(after);
    assertThat(commit).isPositive();
    assertThat(found.subList(commit, found.size())).containsOnly(after);
  }

  private static Set<Snapshot> stepsOf(Write write) throws IOException, InterruptedException {
    scene.reset();
    Set<Snapshot> steps = new LinkedHashSet<>();
    List<BreakpointRequest> breakpoints = machine.eventRequestManager().breakpointRequests();
    breakpoints.forEach(BreakpointRequest::enable);
    writer.start(write);
    while (writer.isBusy()) {
      EventSet stop = machine.eventQueue().remove(10);
      if (stop != null) {
        steps.add(Snapshot.of(scene.home()));
        stop.resume();
      }
    }
    breakpoints.forEach(BreakpointRequest::disable);
    writer.awaitDone();
    steps.add(Snapshot.of(scene.home()));
    writer.closeSession();
    return steps;
  }
}
