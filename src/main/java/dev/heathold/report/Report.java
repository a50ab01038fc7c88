package dev.heathold.report;

import dev.heathold.format.Content;

/** A result that can be written in several forms. The command line and the editor write the same bytes. */
public interface Report {
    /** The format must be one of those that the report's class lists as its {@code FORMATS}. */
    Content as(Format format);
}
