package dev.skep.functions;

import java.util.HashMap;
import java.util.Map;

/**
 * Says which class declares which names, so that a start need not load them all. A test compares it
 * with the declarations and tells what is missing.
 */
final class FunctionIndex {
  /** Each line is a class, relative to this package, and some of its names. */
  private static final String LINES =
      """
      aggregate.Collecting collect_list collect_set
      aggregate.DistinctEstimate approx_distinct
      aggregate.Extremes max min
      aggregate.Ngrams context_ngrams ngrams
      aggregate.Percentiles histogram_numeric percentile percentile_approx percentile_cont
      aggregate.Percentiles percentile_disc
      aggregate.Regression corr covar_pop covar_samp regr_avgx regr_avgy regr_count regr_intercept
      aggregate.Regression regr_r2 regr_slope regr_sxx regr_sxy regr_syy
      aggregate.Totals avg count sum
      aggregate.Variances std stddev stddev_pop stddev_samp var_pop var_samp variance
      cast.CastFunctions interval_day_time interval_year_month udftoboolean udftobyte udftodouble
      cast.CastFunctions udftofloat udftointeger udftolong udftoshort
      codec.EncodingFunctions base64 decode deserialize encode hex unbase64 unhex
      codec.EncryptionFunctions aes_decrypt aes_encrypt
      collection.ArrayFunctions array_contains array_distinct array_except array_intersect
      collection.ArrayFunctions array_join array_max array_min array_remove array_slice array_union
      collection.ArrayFunctions sort_array sort_array_by
      collection.ConstructorFunctions array create_union extract_union map named_struct struct
      collection.MapFunctions map_keys map_values size
      datetime.DateArithmeticFunctions add_months date_add date_sub datediff last_day
      datetime.DateArithmeticFunctions months_between next_day to_date
      datetime.DateFormatFunctions cast_format date_format from_unixtime to_unix_timestamp
      datetime.DateFormatFunctions unix_timestamp
      datetime.DatePartFunctions day dayofmonth dayofweek hour minute month quarter second
      datetime.DatePartFunctions weekofyear year
      datetime.TimeZoneFunctions current_date current_timestamp datetime_legacy_hybrid_calendar
      datetime.TimeZoneFunctions from_utc_timestamp to_epoch_milli to_utc_timestamp
      datetime.TruncationFunctions floor_day floor_hour floor_minute floor_month floor_quarter
      datetime.TruncationFunctions floor_second floor_week floor_year trunc tumbling_window
      environment.CheckFunctions assert_true enforce_constraint typeof
      environment.ReflectionFunctions java_method reflect reflect2
      environment.SessionFunctions buildversion current_authorizer current_catalog current_database
      environment.SessionFunctions current_groups current_schema current_user in_file
      environment.SessionFunctions logged_in_user uuid version
      hash.HashFunctions crc32 hash md5 murmur_hash sha sha1 sha2
      json.JsonFunctions get_json_object json_read
      mask.MaskFunctions mask mask_first_n mask_hash mask_last_n mask_show_first_n mask_show_last_n
      math.Elementary cbrt e exp factorial ln log log10 log2 pow power rand sqrt
      math.NumberBases bin conv
      math.Ranges greatest least width_bucket
      math.Rounding bround ceil ceiling floor round
      math.Signs abs sign
      math.Trigonometry acos asin atan cos cosh degrees pi radians sin sinh tan tanh
      operator.Arithmetic % * + - / div mod negative pmod positive
      operator.BitOperators & ^ shiftleft shiftright shiftrightunsigned | ~
      operator.PlannerSyntax ! != < <= <=> <> = == > >= and between case coalesce grouping if in
      operator.PlannerSyntax is_not_distinct_from isfalse isnotfalse isnotnull isnottrue isnull
      operator.PlannerSyntax istrue not nullif nvl or when
      operator.Subscript index
      string.CharacterFunctions ascii char_length character_length chr initcap lcase length lower
      string.CharacterFunctions octet_length reverse translate ucase upper
      string.ConcatenationFunctions concat concat_ws elt lpad repeat rpad space
      string.FormattingFunctions format_number printf quote
      string.LanguageFunctions levenshtein sentences soundex
      string.PatternFunctions like likeall likeany regexp regexp_extract regexp_replace rlike split
      string.PatternFunctions str_to_map
      string.SearchFunctions field find_in_set instr locate position replace
      string.SubstringFunctions ltrim mid rtrim substr substring substring_index trim
      table.TableFunctions explode inline posexplode replicate_rows stack
      table.TupleFunctions json_tuple parse_url_tuple
      url.UrlFunctions parse_url
      window.WindowFunctions cume_dist dense_rank first_value lag last_value lead ntile
      window.WindowFunctions percent_rank rank row_number
      xml.XPathFunctions xpath xpath_boolean xpath_double xpath_float xpath_int xpath_long
      xml.XPathFunctions xpath_number xpath_short xpath_string
      """;

  private FunctionIndex() {}

  /** The name of the declaring class for each name and alias. */
  static Map<String, String> classNames() {
    Map<String, String> classNames = new HashMap<>();
    for (String line : LINES.split("\n", 0)) {
      String[] words = line.split(" ", 0);
      String className = FunctionIndex.class.getPackageName() + "." + words[0];
      for (int index = 1; index < words.length; index++) {
        classNames.put(words[index], className);
      }
    }
    return classNames;
  }
}
