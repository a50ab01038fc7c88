package dev.heathold.scenario;

/** The ways to turn entrances into a danger map. */
public enum Model implements Choice {
    /** The openness-weighted BFS. */
    OPENNESS("Open neighbours share a cell's heat, so it lingers where space is narrow."),
    /** The conserved-area model. */
    CONSERVED("Each entrance heats the same area, with the same total, on any geometry."),
    /** Repeated 8-neighbour averaging. */
    DIFFUSION("Entrances stay hot while every cell moves toward the mean of its neighbours."),
    /** The baseline that most games use. */
    LINEAR("The baseline: heat falls in a straight line with walking distance.");

    private final String meaning;

    Model(String meaning) {
        this.meaning = meaning;
    }

    /** Returns the model's idea in a sentence. */
    public String meaning() {
        return meaning;
    }
}
