package dev.skep.functions.xml;

import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;

import dev.skep.core.value.Bytes;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.From;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.Sql;
import dev.skep.functions.declare.State;
import java.util.ArrayList;
import java.util.List;
import javax.xml.xpath.XPathConstants;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.NodeList;

/** Functions that evaluate an XPath 1.0 expression on XML text. */
final class XPathFunctions {
  private XPathFunctions() {}

  @Scalar(
      name = "xpath",
      doc = "xpath(xml, path): the values of the text nodes and attributes that the path selects.")
  @Example(sql = "xpath('<a><b>1</b><b>2</b></a>', 'a/b/text()')", result = "[\"1\",\"2\"]")
  static @Sql("array<string>") List<Bytes> xpath(
      @State XPathEvaluator evaluator, @From(PRIMITIVE) Bytes xml, @From(PRIMITIVE) Bytes path) {
    List<Bytes> values = new ArrayList<>();
    if (evaluator.evaluate(xml, path, XPathConstants.NODESET) instanceof NodeList nodes) {
      for (int index = 0; index < nodes.getLength(); index++) {
        String value = nodes.item(index).getNodeValue();
        if (value != null) {
          values.add(Bytes.of(value));
        }
      }
    }
    return values;
  }

  @Scalar(
      name = "xpath_string",
      doc =
          "xpath_string(xml, path): the text of the first node that the path selects, or an empty string.")
  @Example(sql = "xpath_string('<a><b id=\"x\">1</b></a>', 'a/b/@id')", result = "x")
  static @Nullable String xpathString(@State XPathEvaluator evaluator, Bytes xml, Bytes path) {
    return (String) evaluator.evaluate(xml, path, XPathConstants.STRING);
  }

  @Scalar(
      name = "xpath_boolean",
      doc = "xpath_boolean(xml, path): whether the expression is true, or selects a node.")
  @Example(sql = "xpath_boolean('<a><b>1</b></a>', 'a/b = 1')", result = "true")
  static @Nullable Boolean xpathBoolean(@State XPathEvaluator evaluator, Bytes xml, Bytes path) {
    return (Boolean) evaluator.evaluate(xml, path, XPathConstants.BOOLEAN);
  }

  @Scalar(
      name = "xpath_double",
      aliases = "xpath_number",
      doc =
          "xpath_double(xml, path): the expression's value as a double, or NaN if it is no number.")
  @Example(sql = "xpath_double('<a><b>1</b><b>2.5</b></a>', 'sum(a/b)')", result = "3.5")
  static @Nullable Double xpathDouble(@State XPathEvaluator evaluator, Bytes xml, Bytes path) {
    return (Double) evaluator.evaluate(xml, path, XPathConstants.NUMBER);
  }

  @Scalar(
      name = "xpath_float",
      doc = "xpath_float(xml, path): the expression's value as a float, or NaN if it is no number.")
  @Example(sql = "xpath_float('<a>2.5</a>', 'a')", result = "2.5")
  static @Nullable Float xpathFloat(@State XPathEvaluator evaluator, Bytes xml, Bytes path) {
    Double number = xpathDouble(evaluator, xml, path);
    return number == null ? null : number.floatValue();
  }

  @Scalar(
      name = "xpath_long",
      doc = "xpath_long(xml, path): the expression's value as a bigint, or 0 if it is no number.")
  @Example(sql = "xpath_long('<a>2.5</a>', 'a')", result = "2")
  static @Nullable Long xpathLong(@State XPathEvaluator evaluator, Bytes xml, Bytes path) {
    Double number = xpathDouble(evaluator, xml, path);
    return number == null ? null : number.longValue();
  }

  @Scalar(
      name = "xpath_int",
      doc = "xpath_int(xml, path): the expression's value as an int, or 0 if it is no number.")
  @Example(sql = "xpath_int('<a><b/><b/></a>', 'count(a/b)')", result = "2")
  static @Nullable Integer xpathInt(@State XPathEvaluator evaluator, Bytes xml, Bytes path) {
    Double number = xpathDouble(evaluator, xml, path);
    return number == null ? null : number.intValue();
  }

  @Scalar(
      name = "xpath_short",
      doc =
          "xpath_short(xml, path): the expression's value as a smallint, or 0 if it is no number.")
  @Example(sql = "xpath_short('<a>x</a>', 'a')", result = "0")
  static @Nullable Short xpathShort(@State XPathEvaluator evaluator, Bytes xml, Bytes path) {
    Double number = xpathDouble(evaluator, xml, path);
    return number == null ? null : number.shortValue();
  }
}
