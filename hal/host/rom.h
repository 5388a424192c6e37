/* Constant data on the host, which has one address space. hal/avr/rom.h says what these mean. */
#ifndef ROM_H
#define ROM_H

#include <stdint.h>
#include <string.h>

#define ROM
#define ROM_NULL             nullptr
#define ROM_TEXT(literal)    (literal)
#define rom_address(pointer) ((const void *)(pointer))
#define rom_read(address)    (*(const uint8_t *)(address))
#define rom_copy             memcpy

#endif
