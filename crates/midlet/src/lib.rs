//! Java ME for Candybar: suite loading, the class library and its natives.
