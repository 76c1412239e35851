package dev.skep.catalog;

/**
 * The query behind a view.
 *
 * @param originalText the query as the user wrote it
 * @param expandedText the query to run, which may have had its names and {@code *} spelled out
 * @param database the database that was current at its creation, for the names that give none
 */
public record View(String originalText, String expandedText, String database) {}
