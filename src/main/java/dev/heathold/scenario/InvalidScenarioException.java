package dev.heathold.scenario;

/** The parts of a scenario don't fit together, as with an entrance in a wall. */
public final class InvalidScenarioException extends IllegalArgumentException {
    private final String path;

    InvalidScenarioException(String path, String message) {
        super(message);
        this.path = path;
    }

    /** Returns the part at fault, as a dotted path into a scenario file, such as {@code entrances.1.cells.0}. */
    public String path() {
        return path;
    }
}
