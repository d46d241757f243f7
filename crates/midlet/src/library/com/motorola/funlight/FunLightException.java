package com.motorola.funlight;

/** Says that a region has no colour yet. */
public class FunLightException extends RuntimeException {
    public FunLightException() {}

    public FunLightException(String message) {
        super(message);
    }
}
