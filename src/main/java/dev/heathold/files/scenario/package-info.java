/**
 * Heathold's own files: scenarios and rule files. One of an earlier version is migrated as it is read, so that
 * nothing else knows of versions.
 */
@NullMarked
package dev.heathold.files.scenario;

import org.jspecify.annotations.NullMarked;
