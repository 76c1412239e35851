package dev.skep.functions.xml;

import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;

import com.google.common.base.Throwables;
import dev.skep.core.value.Bytes;
import dev.skep.functions.declare.Remembered;
import java.io.IOException;
import java.io.StringReader;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses XML and evaluates paths on it, for one thread. Namespaces play no part, as in Hive. */
final class XPathEvaluator {
  private final DocumentBuilder parser = newParser();
  private final XPath compiler = XPathFactory.newDefaultInstance().newXPath();
  private final Remembered<Optional<XPathExpression>> expressions = new Remembered<>(this::compile);

  private static DocumentBuilder newParser() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      // A value in a table must not make us read a file or a URL.
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      DocumentBuilder parser = factory.newDocumentBuilder();
      // The usual handler also prints each error.
      parser.setErrorHandler(new DefaultHandler());
      return parser;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  private Optional<XPathExpression> compile(Bytes path) {
    try {
      return path.isEmpty() ? Optional.empty() : Optional.of(compiler.compile(path.toString()));
    } catch (XPathExpressionException e) {
      return Optional.empty();
    }
  }

  /** Null where the XML is empty or the path is invalid. Malformed XML fails the statement. */
  @Nullable Object evaluate(Bytes xml, Bytes path, QName resultType) {
    Optional<XPathExpression> expression = expressions.get(path);
    if (xml.isEmpty() || expression.isEmpty()) {
      return null;
    }
    try {
      return expression
          .get()
          .evaluate(parser.parse(new InputSource(new StringReader(xml.toString()))), resultType);
    } catch (SAXException | IOException e) {
      throw FUNCTION_FAILED
          .of("The XML for the path '" + path + "' is malformed: " + e.getMessage())
          .causedBy(e);
    } catch (XPathExpressionException e) {
      throw FUNCTION_FAILED
          .of(
              "The path '"
                  + path
                  + "' cannot be evaluated: "
                  + Throwables.getRootCause(e).getMessage())
          .causedBy(e);
    }
  }
}
