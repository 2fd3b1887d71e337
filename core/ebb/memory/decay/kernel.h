/* The retention formulas of curves.Formula over arrays of float32.
 *
 * Calls into libm would keep a loop scalar, and scalar C is slower than NumPy. So log2 and exp2
 * are short polynomials and nothing branches: the compiler turns each loop into vector code for
 * whichever instruction set the function that inlines it was given.
 */
#ifndef EBB_KERNEL_H
#define EBB_KERNEL_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__)
#define INLINE static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define INLINE static __forceinline
#else
#define INLINE static inline
#endif

typedef enum { POWER, EXPONENTIAL, ACTR } Model;

typedef struct {
    Model model;
    float rate, slope, offset;
    float min_age, max_age, min_weight, max_weight;
} Formula;

enum { MANTISSA_BITS = 23, EXPONENT_BIAS = 127 };

INLINE uint32_t to_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

INLINE float from_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* NaN fails the first comparison and becomes `low`. Never build this with -ffast-math. */
INLINE float bounded(float value, float low, float high)
{
    value = value > low ? value : low;
    return value < high ? value : high;
}

/* For positive, normal x. Exact at 1; the minimax polynomial is within 2.2e-6. */
INLINE float fast_log2(float x)
{
    /* x = 2^exponent * (1 + m), with 1 + m between sqrt(1/2) and sqrt(2). */
    const uint32_t sqrt_half = 0x3f3504f3, one = 0x3f800000, mantissa = 0x007fffff;
    uint32_t shifted = to_bits(x) + (one - sqrt_half);
    int32_t exponent = (int32_t)(shifted >> MANTISSA_BITS) - EXPONENT_BIAS;
    float m = from_bits((shifted & mantissa) + sqrt_half) - 1.0f;

    float p = -0.206593049f;
    p = p * m + 0.322157152f;
    p = p * m - 0.367490341f;
    p = p * m + 0.47934781f;
    p = p * m - 0.721131834f;
    p = p * m + 1.44271348f;
    return p * m + (float)exponent;
}

/* For |x| <= 126. Exact at 0, at most 1 below it; the minimax polynomial is within 2.7e-6. */
INLINE float fast_exp2(float x)
{
    /* The sum is positive, so truncating it rounds x to the nearest integer. */
    int32_t biased = (int32_t)(x + (EXPONENT_BIAS + 0.5f));
    float f = x - (float)(biased - EXPONENT_BIAS);

    float p = 0.00968191236f;
    p = p * f + 0.055919727f;
    p = p * f + 0.240220209f;
    p = p * f + 0.693121524f;
    return (p * f + 1.0f) * from_bits((uint32_t)biased << MANTISSA_BITS);
}

/* Each curve makes several short passes over a block that stays in cache. The processor
 * overlaps many turns of a short loop, where one long loop would wait on its own results. */
enum { BLOCK = 256 };

INLINE void ages_in_stabilities(Formula f, float now, const float *__restrict since,
                                const float *__restrict weight, float *__restrict out, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        float stability = weight[i] > f.min_weight ? weight[i] : f.min_weight;
        out[i] = bounded((now - since[i]) / stability, f.min_age, f.max_age);
    }
}

INLINE void score_power(Formula f, float now, const float *since, const float *weight, float *out,
                        size_t count)
{
    ages_in_stabilities(f, now, since, weight, out, count);
    for (size_t i = 0; i < count; i++)
        out[i] = -f.slope * fast_log2(1.0f + f.rate * out[i]);
    for (size_t i = 0; i < count; i++)
        out[i] = fast_exp2(out[i]);
}

INLINE void score_exponential(Formula f, float now, const float *since, const float *weight,
                              float *out, size_t count)
{
    ages_in_stabilities(f, now, since, weight, out, count);
    for (size_t i = 0; i < count; i++)
        out[i] = fast_exp2(-f.rate * out[i]);
}

INLINE void score_actr(Formula f, float now, const float *__restrict since,
                       const float *__restrict weight, float *__restrict out, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out[i] = f.offset + f.slope * fast_log2(bounded(now - since[i], f.min_age, f.max_age));
    for (size_t i = 0; i < count; i++)
        out[i] -= f.rate * fast_log2(bounded(weight[i], f.min_weight, f.max_weight));
    for (size_t i = 0; i < count; i++)
        out[i] = 1.0f / (1.0f + fast_exp2(bounded(out[i], -100.0f, 100.0f)));
}

INLINE void score_all(Formula f, float now, const float *since, const float *weight, float *out,
                      size_t count)
{
    for (size_t at = 0; at < count; at += BLOCK) {
        size_t size = count - at < BLOCK ? count - at : BLOCK;
        if (f.model == POWER)
            score_power(f, now, since + at, weight + at, out + at, size);
        else if (f.model == EXPONENTIAL)
            score_exponential(f, now, since + at, weight + at, out + at, size);
        else
            score_actr(f, now, since + at, weight + at, out + at, size);
    }
}

#endif
