"""Lesson 10: How long will I last?"""
