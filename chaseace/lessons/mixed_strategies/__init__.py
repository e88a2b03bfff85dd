"""Lesson 9: Can I be out-guessed?"""
