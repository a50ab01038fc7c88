package dev.heathold.scenario;

/** What diffusion finds in a direction with no legal move. */
public enum Walls implements Choice {
    /** The cell's own heat, so none is lost. */
    INSULATE,
    /** No heat: walls are cold. */
    ABSORB
}
