package dev.heathold.grid;

/** Hears how far a long job has come. It may be called from any thread, and from several at once. */
@FunctionalInterface
public interface Progress {
    /** Listens to nothing. */
    Progress NONE = (stage, done, total) -> {};

    /**
     * Reports that {@code done} of a stage's {@code total} parts are finished.
     *
     * @param stage what is being done, in a few words for a person
     */
    void report(String stage, long done, long total);
}
