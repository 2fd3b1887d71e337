/* The decay scorer's Python binding. Stable ABI; arrays arrive through the buffer protocol. */
#define Py_LIMITED_API 0x030B0000
#include <Python.h>

#include "kernel.h"

typedef void Scorer(Formula, float, const float *, const float *, float *, size_t);

static void score_portable(Formula f, float now, const float *since, const float *weight,
                           float *out, size_t count)
{
    score_all(f, now, since, weight, out, count);
}

#if defined(__GNUC__) && defined(__x86_64__)
/* Only this function uses AVX2, so the module loads on any x86-64 processor. */
__attribute__((target("avx2,fma")))
static void score_avx2(Formula f, float now, const float *since, const float *weight, float *out,
                       size_t count)
{
    score_all(f, now, since, weight, out, count);
}

static Scorer *avx2_scorer(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? score_avx2 : NULL;
}
#else
static Scorer *avx2_scorer(void)
{
    return NULL;
}
#endif

/* The helpers below return 0 with an exception set, as PyArg_ParseTuple's converters do. */

static int parse_model(const char *name, Model *model)
{
    static const char *const names[] = {
        [POWER] = "power", [EXPONENTIAL] = "exponential", [ACTR] = "actr"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(name, names[i]) == 0) {
            *model = (Model)i;
            return 1;
        }
    }
    PyErr_Format(PyExc_ValueError, "unknown decay model: %s", name);
    return 0;
}

static int borrow_floats(PyObject *array, Py_buffer *view, int flags)
{
    if (PyObject_GetBuffer(array, view, flags | PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) < 0)
        return 0;
    int aligned = view->len == 0 || (uintptr_t)view->buf % sizeof(float) == 0;
    if (aligned && view->format && strcmp(view->format, "f") == 0)
        return 1;
    PyErr_SetString(PyExc_ValueError, "expected an aligned float32 array");
    return 0;
}

static PyObject *score(PyObject *Py_UNUSED(module), PyObject *args)
{
    Formula f;
    const char *model;
    float now;
    PyObject *since_array, *weight_array, *out_array;
    int avx2;
    if (!PyArg_ParseTuple(args, "(sfffffff)fOOOp", &model, &f.rate, &f.slope, &f.offset,
                          &f.min_age, &f.max_age, &f.min_weight, &f.max_weight, &now,
                          &since_array, &weight_array, &out_array, &avx2) ||
        !parse_model(model, &f.model))
        return NULL;

    Scorer *scorer = avx2 ? avx2_scorer() : score_portable;
    if (!scorer)
        return PyErr_Format(PyExc_ValueError, "AVX2 is not available here");

    PyObject *result = NULL;
    Py_buffer since = {0}, weight = {0}, out = {0};
    if (!borrow_floats(since_array, &since, 0) || !borrow_floats(weight_array, &weight, 0) ||
        !borrow_floats(out_array, &out, PyBUF_WRITABLE))
        goto release;
    if (since.len != out.len || weight.len != out.len) {
        PyErr_SetString(PyExc_ValueError, "the arrays must be equally long");
        goto release;
    }

    Py_BEGIN_ALLOW_THREADS
    scorer(f, now, since.buf, weight.buf, out.buf, (size_t)out.len / sizeof(float));
    Py_END_ALLOW_THREADS
    result = Py_NewRef(Py_None);

release:
    PyBuffer_Release(&since);
    PyBuffer_Release(&weight);
    PyBuffer_Release(&out);
    return result;
}

static PyObject *has_avx2(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    return PyBool_FromLong(avx2_scorer() != NULL);
}

static PyMethodDef methods[] = {
    {"score", score, METH_VARARGS, "Write strengths into `out`, which must not overlap an input."},
    {"has_avx2", has_avx2, METH_NOARGS, "Whether the AVX2 path was built and can run here."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ebb.memory.decay._native",
    .m_methods = methods,
};

PyMODINIT_FUNC PyInit__native(void)
{
    return PyModuleDef_Init(&definition);
}
