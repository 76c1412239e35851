import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;

// Writes the third-party notices for the jars that standard input names, one a line. Each lies in
// a Maven repository, where its pom, or a parent of that, names its licence.

final XPath xpath = XPathFactory.newInstance().newXPath();

final Pattern legalText =
    Pattern.compile("(?i)(.*/)?[^/.]*(licen[cs]e|notice|copying)[^/]*(?<!\\.class|\\.html)");

void main() throws Exception {
  List<Path> jars =
      new BufferedReader(new InputStreamReader(System.in))
          .lines()
          .filter(line -> !line.isBlank())
          .map(Path::of)
          .distinct()
          .sorted(Comparator.comparing(Path::getFileName))
          .toList();
  IO.println(
      "Skep includes a Java runtime, whose licences are in lib/jdk/legal, and these libraries.");
  IO.println("The source code of each is in Maven Central, beside its jar.\n");
  Map<String, Set<Path>> texts = new LinkedHashMap<>();
  for (Path jar : jars) {
    IO.println(jar.getFileName());
    Path version = jar.getParent();
    licences(pomIn(version)).forEach(licence -> IO.println("    " + licence));
    for (String text : legalTexts(jar)) {
      texts.computeIfAbsent(text, _ -> new TreeSet<>()).add(jar.getFileName());
    }
  }
  texts.forEach(
      (text, holders) -> {
        IO.println("\n" + "=".repeat(80));
        holders.forEach(holder -> IO.println("From " + holder));
        IO.println("=".repeat(80) + "\n" + text);
      });
}

Path pomIn(Path version) {
  return version.resolve(version.getParent().getFileName() + "-" + version.getFileName() + ".pom");
}

List<String> licences(Path pom) throws Exception {
  Document project = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(pom.toFile());
  List<String> licences = new ArrayList<>();
  int count = xpath.evaluateExpression("count(/project/licenses/license)", project, Integer.class);
  for (int number = 1; number <= count; number++) {
    String licence = "/project/licenses/license[" + number + "]/";
    licences.add((text(licence + "name", project) + "  " + text(licence + "url", project)).strip());
  }
  if (!licences.isEmpty()) {
    return licences;
  }
  String parentGroup = text("/project/parent/groupId", project);
  if (parentGroup.isEmpty()) {
    throw new IllegalStateException(pom + " names no licence");
  }
  String group = text("/project/groupId", project);
  int depth = (group.isEmpty() ? parentGroup : group).split("\\.").length + 2;
  Path repository = pom.getParent().resolve("../".repeat(depth)).normalize();
  return licences(
      pomIn(
          repository.resolve(
              parentGroup.replace('.', '/'),
              text("/project/parent/artifactId", project),
              text("/project/parent/version", project))));
}

String text(String path, Document project) throws Exception {
  return xpath.evaluate("normalize-space(" + path + ")", project);
}

List<String> legalTexts(Path jar) throws IOException {
  List<String> texts = new ArrayList<>();
  try (ZipFile zip = new ZipFile(jar.toFile())) {
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (legalText.matcher(entry.getName()).matches()) {
        byte[] bytes = zip.getInputStream(entry).readAllBytes();
        texts.add(new String(bytes, StandardCharsets.UTF_8).replace("\r", "").strip());
      }
    }
  }
  return texts;
}
