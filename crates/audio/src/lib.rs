//! Candybar's sound: decoding, synthesis and mixing.
